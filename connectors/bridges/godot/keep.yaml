name: Keep
# `bug` is a name from godot3/keep/bugs/bugs.gd. Tests tagged `cellar` need cells: on a mesh, agents never drop.
params: {bug: none, navigation: cells, timeout: 10s}
sut:
  connector: socket
  launch:
    command: [godot3-server, --path, godot3, --fixed-fps, "60", "--navigation=${navigation}"]
  timeout: ${timeout}
  with:
    bug: ${bug}
trace: {health: agent.health}
properties:
  - name: no error is logged
    always: world.errorsLogged == 0
  - name: the hero stays in the world
    always: agent.position.y > -3.5
tests:
  - name: the charger undoes a burn
    tags: [charger]
    goal:
      - observe: fire
      - set: {before: agent.health}
      - go-to: {position: {expr: entity('fire').position}, within: 0.2}
      - wait: {cycles: 3}
      - assert: agent.health < vars.before
      - interact: charger
      - assert: agent.health == 100

  - name: the lever opens the gate
    tags: [lever]
    goal:
      - check: {entity: gate, that: "!it.is_open"}
      - interact: lever
      - check: {entity: gate, that: it.is_open}

  - name: a door stays shut without its key
    tags: [lock]
    goal:
      - must-fail: {interact: brass-door}
      - check: {entity: brass-door, that: "!it.is_open"}

  - name: the brass key leads to the silver key
    tags: [keys]
    goal:
      - interact: brass-key
      - interact: brass-door
      - interact: silver-key
      - assert: agent.keys == ['brass', 'silver'] && !seen('silver-key')

  - name: the partition holds
    tags: [wall]
    goal:
      - push: partition
      - wait: {cycles: 7}
      - assert: agent.position.z > 6.1 && agent.position.z < 6.5
      - act: {name: dash, with: {to: [3, 0, 0]}}
      - wait: {cycles: 7}
      - assert: agent.position.z < 4

  - name: exploring finds the cellar unhurt, and walls hide the rest
    tags: [explore]
    goal:
      - set: {before: agent.health}
      - interact: lever
      - assert: "!seen('silver-door')"
      - explore
      - assert: agent.health == vars.before
      - assert: seen('silver-door') && !seen('silver-key') && !seen('crown')

  - name: the silver key can be reached, however the keep is laid out
    tags: [solve]
    goal:
      - solve: {reach: silver-key}

  - name: the game can be won
    tags: [solve, cellar]
    goal:
      - solve: {reach: crown}
      - interact: crown
      - assert: world.won

  - name: the drop without the silver key is a dead end
    tags: [cellar]
    goal:
      - interact: lever
      - go-to: [13, -3, 2]
      - must-fail: {interact: silver-door}
      - must-fail: {go-to: [9, 0, 2]}
