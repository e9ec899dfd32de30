include: b.yml
