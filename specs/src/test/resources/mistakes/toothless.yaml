sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - {name: skipped, skip: off, goal: explore}
  - {name: excused, expect-failure: null, goal: explore}
  - {name: no minimum, min-coverage: {}, goal: explore}
  - name: oracles
    goal: explore
    oracles:
      - {name: suspicious-text, ignore: ['[audio]', '0 errors|', '\[audio]']}
      - {name: looks, screenshot: door.png, tolerance: 1, shade: 1}
