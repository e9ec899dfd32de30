goals: {rest: succeed}
properties: [always: agent.health > 0]
secrets: {token: hunter2}
trace: {health: agent.health}
