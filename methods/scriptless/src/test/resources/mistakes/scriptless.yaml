sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: keys
    scriptless: {strategy: unvisted, sequence: 3, actions: 0}
  - name: two ways
    scriptless: {}
    goal: explore
  - name: rules
    scriptless:
      derive: [{when: it.isOpen}, {do: {act: dance}}]
  - name: time
    timeout: 1m
    scriptless: {duration: 2m}
  - name: coverage
    goal: explore
    min-coverage: {area: 95}
  - name: code
    goal: explore
    min-coverage: {code: 0.5}
  - name: oracles
    goal: explore
    oracles:
      - cliping
      - {name: crash, severity: warning}
      - {name: suspicious-text, ignore: "a("}
      - {name: half, that: agent.health > 0}
      - {name: fall, after: "true", that: "true"}
      - {name: loud, always: "true", severity: fatal}
