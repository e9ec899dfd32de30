sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - {name: none, goal: {assert: emotion('fear') > 0}}
  - {name: profile, emotions: lab-recruit, goal: succeed}
  - {name: param, emotions: {profile: lab-recruits, with: {keydoor: d, max-score: lots}}, goal: succeed}
  - {name: no goals, emotions: {decay: 1}, goal: succeed}
  - {name: no events, emotions: {goals: {win: {}}}, goal: succeed}
  - {name: numbers, emotions: {goals: {win: {likelihood: 101}}, decay: {feer: 1}}, goal: succeed}
  - name: names
    emotions: lab-recruits
    goal:
      - assert: emotion('feer', 'finish') > 0
      - assert: prev.emotion('fear', 'finnish') > 0
      - assert: likelihood('scor') > 0
      - assert: agent.emotion('fear') > 0
  - name: events
    emotions:
      profile: lab-recruits
      events:
        hurts: off
        a: {affects: {finish: {by: 1}}}
        b: {when: true, affects: {finis: {by: 1}}}
        c: {when: true, affects: {finish: {by: 1, to: 5}}}
        d: {when: true, affects: {finish: {up-to: 5}}}
    goal: succeed
