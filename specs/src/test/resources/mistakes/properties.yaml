sut: {connector: lab-sim, with: {level: room.csv}}
properties:
  - allways: agent.health > 0
  - {nmae: alive, always: agent.health > 0}
  - name: nothing
  - until: [agent.health > 0]
  - within: {cycles: 5}
  - always: agent.health > 0
    eventually: world.gameOver
  - always: [agent.health > 0, agent.score > 0]
  - {always: agent.health > 0, may-be-vacuous: yes}
tests:
  - {name: t, goal: succeed}
