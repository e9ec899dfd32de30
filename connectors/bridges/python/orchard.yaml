name: Orchard
sut:
  connector: socket
  launch:
    command: [python3, orchard_bridge.py]
goals:
  begin:
    - type: {text: Ada, into: name}
    - click: {text: Start}
tests:
  - name: the picker walks by its controls
    setup: {use: begin}
    goal:
      - hold: {controls: [right], for: 500ms}
      - assert: agent.position.x > 200
      - go-to: [160, 60]

  - name: nobody moves in a pause
    setup: {use: begin}
    goal:
      - press: pause
      - hold: {controls: [right], for: 500ms}
      - click: {text: Resume}
      - assert: agent.position.x == 160

  - name: picking every apple wins
    setup: {use: begin}
    goal:
      - collect: {type: Apple}
      - assert: world.phase == 'won' && agent.apples == 3
      - click: {text: Again}
      - assert: agent.apples == 0

  - name: the game can be left
    goal:
      - click: {text: Quit}
      - expect-exit: 0
