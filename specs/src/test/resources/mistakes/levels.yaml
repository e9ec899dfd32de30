sut: {connector: lab-sim}
tests:
  - {name: a, sut: {with: {level: sloppy.csv}}, goal: succeed}
  - {name: b, sut: {with: {level: semicolons.csv}}, goal: succeed}
