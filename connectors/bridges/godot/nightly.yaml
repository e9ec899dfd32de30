name: Keep at night
# `bug` is a name from godot3/keep/bugs/bugs.gd.
params: {bug: none, navigation: cells, timeout: 10s, budget: 100000}
sut:
  connector: socket
  launch:
    command: [godot3-server, --path, godot3, --fixed-fps, "60", "--navigation=${navigation}"]
  timeout: ${timeout}
  with:
    bug: ${bug}
tests:
  - name: nothing breaks
    budget: ${budget}
    scriptless: {}
    oracles:
      - name: a charger charges
        after: it.id == 'charger'
        that: agent.health == 100
      - name: a door needs its key
        after: it.id.endsWith('-door')
        that: prev.it.metal in prev.agent.keys
      - name: the gate follows the lever
        after: it.id == 'lever'
        that: entity('gate').is_open == it.is_on
