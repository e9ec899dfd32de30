sut:
  connector: socket
  launch:
    command: [godot3-server, --path, ., --fixed-fps, "120"]
    env: {LANG: en_US.UTF-8, XDG_DATA_HOME: user}
tests:
  - name: time runs on in a pause
    goal:
      - must-fail: {do: {go-to: [-6, 0, 0]}, kind: stuck}
      - assert: agent.coins == 1 && world.time > 1

  - name: a coin behind a thin fence is found, in a world that is fresh again
    goal:
      - assert: agent.coins == 0 && !seen('Pièce')
      - observe: Pièce
      - assert: entity('Pièce').type == 'coin'
      - go-to: {position: {expr: entity('Pièce').position}}
      - wait: {cycles: 1}
      - assert: agent.coins == 1 && !seen('Pièce')

  - name: text stays as it is
    goal:
      - assert: agent.motto == 'café "\\v" \u001b\u000b'

  - name: nothing is used until the game says how
    goal:
      - interact: Menu

  - name: a world that was never reset can be shared, and a number that is not finite is left out
    sut: {fresh: false}
    goal:
      - go-to: [-3, 0, 2]
      - assert: "!has(agent.best_time)"

  - name: the player gets lost in a corner
    goal:
      - go-to: [-3, 0, -4]
      - go-to: [-6, 0, -4]
