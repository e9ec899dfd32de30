sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - {name: a, agent: agent2, goal: succeed}
  - {name: b, sut: {connector: labsim}, goal: succeed}
  - {name: c, sut: {with: {level: nowhere.csv}}, goal: succeed}
  - {name: d, sut: {with: {step: 50ms, agent-speed: 6.5}}, goal: succeed}
  - {name: e, goal: succeed}
  - {name: e, goal: succeed}
