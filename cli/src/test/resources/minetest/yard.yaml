sut:
  connector: socket
  launch:
    command:
      - ../../../../../connectors/bridges/minetest/serve
      - --world
      - world
      - --mod
      - /usr/share/games/minetest/mods/mesecons
      - iv4xr.spawn=0,1,0
      - iv4xr.bounds=(0,-2,0) (7,8,6)
tests:
  - name: gate, pond and plate
    goal:
      - assert: world.lanes == 4 && world.scene == 'yard' && world.note == ''
      - assert: world.token == 9007199254740993 && world.token != 9007199254740992 && world.serial == 9007199254740991
      - must-fail: {go-to: [3, 1, 0]}
      - interact: gate
      - go-to: [4, -1, 0]
      - check: {entity: lamp, that: "!it.isOn"}
      - go-to: [6, 1, 0]
      - {wait: {until: "entity('lamp').isOn"}, budget: 50}

  - name: chests and what lies about
    goal:
      - act: {name: teleport, with: {to: [0, 1, 2]}}
      - must-fail: {interact: strongbox}
      - go-to: [5, 1, 2]
      - for-each: {in: "entities.filter(e, e.type == 'item')", do: {interact: {expr: it.id}}}
      - assert: {that: "agent.items['default:apple'] == 2", remembered: true}
      - interact: café "chest"
      - act: {name: put, with: {item: "default:apple"}}
      - check: {entity: café "chest", that: "it.items['default:apple'] == 2 && size(agent.items) == 0"}

  - name: a hatch, and a fall
    goal:
      - act: {name: teleport, with: {to: [0, 1, 4]}}
      - must-fail: {go-to: [2, 4, 4]}
      - interact: hatch
      - go-to: [2, 4, 4]
      - act: {name: teleport, with: {to: [7, 14, 6]}}
      - {wait: {until: agent.health < 20}, budget: 50}

  - name: lava
    goal:
      - act: {name: teleport, with: {to: [5, 0, 6]}}
      - wait: {cycles: 100}

  - name: an error in a mod
    goal:
      - act: {name: teleport, with: {to: [0, 1, 6]}}
      - interact: trap
