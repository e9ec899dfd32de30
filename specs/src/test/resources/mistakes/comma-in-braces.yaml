sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: a
    goal:
      - wait: {until: distance(agent, entity('d')) < 1}
