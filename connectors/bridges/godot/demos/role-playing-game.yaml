# For 2d/role_playing_game of godotengine/godot-demo-projects. Give their folder with -p demos=FOLDER.
params: {demos: godot-demo-projects}
sut: {connector: godot, with: {project: "${demos}/2d/role_playing_game"}}
tests:
  - name: talking to the opponent leads to a fight
    goal:
      - approach: Opponent
      - interact: Opponent
      - while:
          that: shows('Next')
          do: {click: Next}
      - observe: {text: Attack}
