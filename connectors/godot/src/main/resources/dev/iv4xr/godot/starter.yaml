name: First steps
sut:
  connector: godot # plays a copy of the project, and changes none of its files
  with:
    project: .
    # scene: res://levels/first.tscn # start here, and not in the main scene
    # agent: Player # the player's node, if `iv4xr inspect` shows the wrong one
oracles:
  # A script error fails a test. A word such as "error" in the game's own text does not.
  - {name: suspicious-text, words: false}
tests:
  - name: it starts without errors
    goal:
      # A wait that reads the phase goes on if the player is killed meanwhile.
      - wait: {until: world.time >= 5 && world.phase != 'loading'}

  - name: it survives random play
    # Presses the Input Map's actions and clicks through the menus. Raise these for a nightly run.
    scriptless: {sequences: 3, actions: 40, duration: 30s, may-be-vacuous: true}
    oracles:
      # Only you know whether a fall or a dead end is part of the game.
      - {name: fall, severity: warning}
      - {name: stuck, severity: warning}
      - {name: clipping, severity: warning}

  # - name: the player can jump
  #   goal:
  #     - click: {text: Start}
  #     - press: jump
  #     - assert: agent.velocity.y != 0
