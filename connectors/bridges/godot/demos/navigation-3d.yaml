# For 3d/navigation of godotengine/godot-demo-projects. Give their folder with -p demos=FOLDER.
params: {demos: godot-demo-projects}
sut: {connector: godot, with: {project: "${demos}/3d/navigation"}}
tests:
  - name: the robot walks to where the player clicks
    goal:
      - go-to: [9.7, 10.5]
      - assert: agent.position.y > 2
      - go-to: [0, 0]
