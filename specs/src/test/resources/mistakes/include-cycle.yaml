include: included/a.yml
sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - {name: t, goal: {use: from-b}}
