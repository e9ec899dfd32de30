# Infers the models in this folder. To renew them, delete the .json files and run this spec.
sut: {connector: lab-sim}
tests:
  - {name: closet, seed: 1, sut: {with: {level: closet.csv}}, scriptless: {model: closet.json}}
  - {name: rooms, seed: 1, sut: {with: {level: rooms.csv}}, scriptless: {model: rooms.json}}
  - {name: fire, seed: 1, sut: {with: {level: fire.csv}}, scriptless: {model: fire.json, settle: 600ms}}
  - {name: switches, seed: 1, sut: {with: {level: switches.csv}}, scriptless: {model: switches.json}}
  - {name: switches-link-cut, seed: 1, sut: {with: {level: switches-link-cut.csv}}, scriptless: {model: switches-link-cut.json}}
  - {name: switches-link-moved, seed: 1, sut: {with: {level: switches-link-moved.csv}}, scriptless: {model: switches-link-moved.json}}
