include: [a.yml, missing.yml]
goals: {from-b: succeed}
