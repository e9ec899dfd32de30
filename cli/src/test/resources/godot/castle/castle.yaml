sut:
  connector: socket
  launch:
    command: [godot3-server, --path, ., --fixed-fps, "60"]
    # The engine logs errors about this locale, which must fail no test.
    env: {LANG: C, LC_ALL: C, XDG_DATA_HOME: user}
tests:
  - name: a hero that is not spawned again is dead
    goal:
      - interact: Doom
      - approach: Below

  - name: the balcony and the ground under it are both reached
    matrix: {edge: [3.1, 3.4, 3.5, 3.7]}
    sut: {with: {edge: "${edge}"}}
    goal:
      - approach: Above
      - assert: agent.position.y > 1.5
      - approach: Below
      - assert: agent.position.y < 0.5

  - name: a low ledge is climbed wherever its edge lies
    matrix: {edge: [3.1, 3.4, 3.7]}
    sut: {with: {edge: "${edge}", top: 1}}
    goal:
      - approach: Above

  - name: a ramp leads to a storey over the first
    sut: {with: {top: 4, ramp: true}}
    goal:
      - approach: Above
      - assert: agent.position.y > 3.5
      - approach: Below
      - assert: agent.position.y < 0.5

  - name: a balcony that is too high is not
    sut: {with: {top: 4}}
    goal:
      - must-fail: {go-to: [7, 4, 0]}

  - name: an exit leads through a loading screen to another scene
    goal:
      - assert: world.scene == 'res://hall.tscn'
      - interact: Exit
      - wait: {until: world.scene == 'res://cave.tscn'}
      - approach: Gem

  - name: a game may begin at a menu
    sut: {with: {scene: title}}
    goal:
      - assert: world.phase == 'menu'
      - act: start
      - wait: {until: world.phase == 'playing'}
      - approach: Below

  - name: a hero that is spawned again plays on
    goal:
      - interact: Trap
      - approach: Below

  - name: a part that does not move with a thing is not measured, and values stay exact
    goal:
      - assert: entity('Robot').position.x == 2
      - assert: agent.token == 9007199254740993 && agent.token != 9007199254740992 && agent.note == ''

  - name: what the engine says of the locale is no finding
    sut: {timeout: 31s}
    budget: 100
    scriptless: {avoid: it.id == 'Doom'}
