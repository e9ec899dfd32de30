sut: {connector: lab-sim, with: {level: room.csv}}
include: included/idle.yaml
tests: [{name: t, goal: {use: rest}}]
