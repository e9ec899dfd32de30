sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: a
    goal:
      - assert: seen('d') ? true : false
