name: Orchard
# To plant a bug, start in one of the scenes in godot4/orchard/bugs.
params: {scene: title.tscn}
sut:
  connector: godot
  with: {project: godot4/orchard, scene: "${scene}"}
goals:
  start:
    - type: {text: Ada, into: Your name}
    - click: Start
    - wait: {until: world.phase == 'playing'}
tests:
  - name: three coins open the gate to the shed
    tags: [coins]
    goal:
      - check: {entity: Start, that: "!it.enabled"}
      - use: start
      - collect: {type: coin}
      - assert: shows('Ada has 3 coins')
      - approach: Gate
      - wait: {until: world.scene == 'res://shed.tscn'}
      - collect: {type: coin}
      - assert: world.Game.coins == 4

  - name: spikes kill, and the game starts again
    goal:
      - use: start
      - must-fail: {do: {go-to: [240, 290]}, kind: died}
      - assert: shows('Game over')
      - click: Restart
      - go-to: [120, 180]
      - assert: agent.alive && !shows('Game over')

  - name: nothing moves in a pause, and Quit ends the game
    tags: [pause]
    goal:
      - use: start
      - press: pause
      - hold: {controls: [move_right], for: 500ms}
      - assert: shows('Paused') && agent.position.x == 80
      - click: Resume
      - hold: {controls: [move_right], for: 500ms}
      - assert: agent.position.x > 140
      - press: pause
      - click: Quit
      - expect-exit: 0
