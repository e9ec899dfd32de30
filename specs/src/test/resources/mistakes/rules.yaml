sut: {connector: lab-sim, with: {level: room.csv}}
tests:
  - name: syntax
    rules: |
      fine(1).
      broken(X :- fine(X).
    goal: succeed
  - name: effects
    rules: |
      spy(File) :- consult(File).
      anything(Goal) :- Goal.
      shut(D) :- entity(D, Door), proprety(D, isOpen, false).
    goal: succeed
  - name: built in
    rules: entity(a, b).
    goal: succeed
  - name: queries
    rules: shut(d).
    goal:
      - assert: holds('shut(d, e)')
      - assert: holds('open(f, write, _)')
      - assert: holds('shut(')
      - assert: holds('shut("Door")')
