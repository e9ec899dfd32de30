# For 3d/navigation of godotengine/godot-demo-projects. Give their folder with -p demos=FOLDER.
params: {demos: godot-demo-projects}
sut: {connector: godot, with: {project: "${demos}/3d/navigation"}}
tests:
  - name: the robot walks to where the player clicks
    goal:
      - go-to: [6.6, 11.9]
      - assert: agent.position.y > 2
      - go-to: [0, 0]
