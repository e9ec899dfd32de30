# yaml-language-server: $schema=iv4xr.schema.json
name: First steps
sut:
  connector: lab-sim # a simulator, so that there is no game to install
  with:
    level: levels/first.csv
trace:
  health: agent.health
tests:
  - name: the button opens the store
    goal:
      - interact: button1
      - check: {entity: door1, that: it.isOpen}
