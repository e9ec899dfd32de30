name: Hopper
sut:
  connector: socket
  launch:
    command: [java, -jar, target/hopper.jar]
tests:
  - name: the high coin takes a jump
    goal:
      - click: {text: Start}
      - hold: {controls: {run: 1}, until: agent.position.x > 9.6}
      - assert: agent.coins == 1
      - press: jump
      - wait: {until: agent.coins == 2}
      - hold: {controls: {run: 1}, until: world.phase == 'won'}
      - assert: agent.coins == 3
