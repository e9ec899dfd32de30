Name: wrong case
params: {level: room.csv}
sut:
  connector: lab-sim
  with:
    level: ${levl}
    view-distanse: 4
    step: 60
trace: {x: agent.health}
tests:
  - name: a
    tags: [two words]
    timeout: 5
    goal: succeed
  - goal: succeed
  - name: b
