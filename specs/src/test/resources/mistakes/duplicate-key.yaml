sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: a
    goal:
      - check:
          entity: d
          that: it.isOpen
          that: "!it.isOpen"
