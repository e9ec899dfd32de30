# For 2d/navigation of godotengine/godot-demo-projects. Give their folder with -p demos=FOLDER.
params: {demos: godot-demo-projects}
sut: {connector: godot, with: {project: "${demos}/2d/navigation"}}
tests:
  - name: the character walks to where the player clicks
    goal:
      - go-to: [600, 400]
      - assert: distance(agent, [600, 400]) < 20
      - click: [211, 141]
      - wait: {until: "distance(agent, [211, 141]) < 5", budget: 100}
