sut: {connector: lab-sim, with: {level: room.csv}}
secrets: [tokn]
params: {token: abc}
coverage: [lobby]
goals:
  press: {interact: "${button}"}
  ping: {use: pong}
  pong: {use: ping}
  unused: {interakt: "${anything}"}
tests:
  - name: t
    goal:
      - use: pres
      - use: press
      - use: {goal: press, with: {buton: b}}
      - use: ping
      - succeed: {cover: loby}
      - achieve: {until: "true", tactic: {use: press}}
  - {name: m, matrix: {n: []}, goal: succeed}
