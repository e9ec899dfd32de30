sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: a
    goal:
      - interakt: b
      - interact b
      - check: {entity: d}
      - check: {entity: d, taht: it.isOpen}
      - interact: b
        approach: d
      - explore: yes
      - wait: 5
      - wait: {cycles: 5, until: "true"}
      - go-to: [1, 2, 3, 4]
      - {interact: b, budget: 0, covr: x}
      - {assert: "true", soft: yes}
      - interact: “b”
      - seq: []
      - must-fail: {approach: d, kind: check}
      - act: {name: jump}
      - act: {name: move-toward, with: {positon: [1, 0, 1]}}
      - achieve: {until: "true", tactic: {first-of: [explor, {navigate-to: b, wehn: "true"}]}}
