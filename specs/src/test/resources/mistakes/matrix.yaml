params: {level: room.csv, a: 0, spare: "${a}", door: door1}
sut: {connector: lab-sim, with: {level: "${level}"}}
goals:
  look: {observe: "${door}"}
  fixed: {params: {door: door1}, do: {observe: "${door}"}}
tests:
  - {name: misspelt, matrix: {levl: [a, b]}, goal: succeed}
  - {name: only in a param that is not used, matrix: {a: [1, 2]}, goal: succeed}
  - {name: hidden by a with, matrix: {door: [a, b]}, goal: {use: look, with: {door: door1}}}
  - {name: hidden by a default, matrix: {door: [a, b]}, goal: {use: fixed}}
  - {name: hidden by its own sut, matrix: {level: [a, b]}, sut: {with: {level: room.csv}}, goal: succeed}
  - {name: used by a goal, matrix: {door: [a, b]}, goal: {use: look}}
  - {name: handed on, matrix: {d: [a, b]}, goal: {use: fixed, with: {door: "${d}"}}}
  - {name: in expressions, matrix: {m: [1], n-2: [2]}, goal: {assert: "params.m < params['n-2']"}}
  - {name: by any name, matrix: {m: [1, 2]}, goal: {assert: "params[agent.id] > 0"}}
  - {name: "round ${n}", matrix: {n: [1, 2]}, goal: succeed}
