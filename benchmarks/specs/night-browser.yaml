# Plays a small web game for a night (eight hours) of game time: clicks for new gems, and walks to each by the arrow keys.
params: {seconds: 28800}
sut:
  connector: browser
  # This rules out a search, which would play the night so far again for each of its tries.
  fresh: false
  with:
    serve: night-page
    agent: hero
    entities: {gem: gems}
    read: {score: score}
    controls: [left, right, up, down]
trace: {score: world.score}
tests:
  - name: a night of gems
    budget: 1000000
    timeout: 2h
    goal:
      - while:
          that: world.time < params.seconds
          do:
            - click: New gems
            - first-of: [{collect: {type: gem}}, {wait: {cycles: 1}}]
      - assert: world.score > params.seconds / 10
