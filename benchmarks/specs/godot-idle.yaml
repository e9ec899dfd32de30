# GodotFrameRate plays this on a Godot 4 project, with the default oracles and result files.
params: {project: ../../connectors/bridges/godot/godot4/courtyard, cycles: 100}
sut: {connector: godot, with: {project: "${project}", headless: true}}
tests:
  - name: the game runs
    goal: {wait: {cycles: "${cycles}"}}
