sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - {name: no reward, learn: {episodes: 100001}}
  - {name: no number, learn: {reward: world.cycle > 3}}
  - {name: two ways, learn: {reward: 1}, goal: succeed}
  - {name: shared, sut: {fresh: false}, learn: {reward: 1}}
  - name: clashes
    learn:
      reward: 1
      episodes: 0
      baseline: 0
      state: agent.health
      abstraction: isOpen
      usual-actions: false
      expect:
        - trained.rewrd > 1
        - trained.wins == 1
        - random.reward < 1
