# Plays the Godot 4 sample for a night (eight hours) of game time: takes the coins, pauses, dies on the spikes, and starts again.
params: {seconds: 28800}
sut:
  connector: godot
  with: {project: ../../connectors/bridges/godot/godot4/orchard}
trace: {coins: world.Game.coins}
tests:
  - name: a night in the orchard
    budget: 1000000
    timeout: 2h
    goal:
      - type: {text: Ada, into: Your name}
      - click: Start
      - wait: {until: world.phase == 'playing'}
      - while:
          that: world.time < params.seconds
          do:
            - collect: {type: coin}
            - assert: shows('Ada has 3 coins')
            - press: pause
            - click: Resume
            - must-fail: {do: {go-to: [240, 290]}, kind: died}
            - click: Restart
            - wait: {until: agent.alive && world.Game.coins == 0}
