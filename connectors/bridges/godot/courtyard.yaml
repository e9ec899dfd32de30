name: Courtyard
sut:
  connector: godot
  with: {project: godot4/courtyard}
tests:
  - name: all coins can be had, wherever the camera looks
    goal:
      - type: {text: Ada, into: Name}
      - click: Play
      - approach: Coin1
      - hold: {controls: {mouse_x: 1}, for: 500ms}
      - collect: {type: coin}
      - assert: shows('Ada has 3 coins')

  - name: lava kills, and the knight can try again
    goal:
      - click: Play
      - go-to: [-5, 5]
      - click: Try again
      - wait: {until: agent.alive}
      - assert: agent.health == 100

  - name: a jump hangs in the air during a pause
    goal:
      - click: Play
      - wait: {cycles: 3}
      - press: jump
      - press: pause
      - wait: {cycles: 20}
      - assert: world.paused && agent.position.y > 0.3
      - click: Quit
      - expect-exit: 0
