# For 3d/squash_the_creeps of godotengine/godot-demo-projects. Give their folder with -p demos=FOLDER.
params: {demos: godot-demo-projects}
sut: {connector: godot, with: {project: "${demos}/3d/squash_the_creeps"}}
tests:
  - name: the player moves and jumps as told
    goal:
      - go-to: [3, -2]
      - set: {ground: agent.position.y}
      - press: jump
      - assert: agent.position.y > vars.ground + 1
      - wait: {until: agent.position.y < vars.ground + 0.1, budget: 10}

  - name: the game can be tried again after a creep has caught the player
    goal:
      - observe: {text: Press Space or Enter to retry}
      - press: ui_accept
      - wait: {until: agent.alive, budget: 20}
      - go-to: [-2, 0]
