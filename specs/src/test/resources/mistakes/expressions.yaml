sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: a
    goal:
      - assert: agnet.health > 0
      - assert: it.isOpen
      - assert: agent.health = 100
      - assert: seen('b') and seen('d')
      - assert: seen(b)
      - assert: distance(agent, 'b') > 'near'
      - assert: 1 + 2
      - assert: seen(‘b’)
      - assert: agent.health > ${limit}
      - assert: agent.health > params.limit
      - for-each: {in: "3", do: succeed}
      - for-each: {in: entities, as: agent, do: succeed}
      - seq: [assert: distance(agent, agent) < 1]
      - assert: size(entities()) > 0
      - assert: distance > 0
