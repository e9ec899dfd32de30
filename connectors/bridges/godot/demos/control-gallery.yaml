# For gui/control_gallery of godotengine/godot-demo-projects. Give their folder with -p demos=FOLDER.
params: {demos: godot-demo-projects}
sut: {connector: godot, with: {project: "${demos}/gui/control_gallery"}}
tests:
  - name: a check box can be ticked
    goal:
      - check: {entity: {text: CheckBox}, that: "!it.pressed"}
      - click: {text: CheckBox}
      - check: {entity: {text: CheckBox}, that: it.pressed}

  - name: a field takes text
    goal:
      - type: {text: Hé!, into: {type: LineEdit}}
      - check: {entity: {type: LineEdit}, that: it.text == 'Hé!'}
