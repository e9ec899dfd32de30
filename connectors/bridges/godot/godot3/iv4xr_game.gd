extends "res://addons/iv4xr/game.gd"
# Connects the sample game, Keep, to iv4xr.

const Bugs = preload("res://keep/bugs/bugs.gd")
const Hero = preload("res://keep/hero.gd")


func _init() -> void:
	speed = Hero.SPEED
	reach = Hero.REACH
	keys.jump = "ui_select"
	climb = 1
	options = [
		{"name": "bug", "type": "text", "default": "none", "description": "The bug to plant."},
	]
	actions = [
		{
			"name": "dash",
			"description": "Runs straight at a point for 0.7 seconds, whatever is in the way.",
			"parameters": [{"name": "to", "type": "position"}],
			"interaction": false,
		},
	]


func prepare(scene: Node, chosen: Dictionary) -> void:
	if chosen.bug != "none" and not Bugs.plant(scene, chosen.bug):
		fail("there is no bug '%s'; there are %s" % [chosen.bug, Bugs.ALL.keys()])


func use(agent: Spatial, entity: Spatial) -> Dictionary:
	var hindrance: String = entity.use(agent)
	return done() if hindrance == "" else refused(hindrance)


func act(agent: Spatial, _action: String, arguments: Dictionary) -> Dictionary:
	agent.dash(arguments.to)
	return done()


func world() -> Dictionary:
	return {"won": get_tree().current_scene.won}


func is_alive(agent: Spatial) -> bool:
	return agent.health > 0


# The default type is the script's name, which would reveal a planted bug.
func type_of(node: Spatial) -> String:
	return node.get_meta("part")


func properties_of(node: Spatial) -> Dictionary:
	var found := .properties_of(node)
	if node is Hero:
		found["keys"] = node.keys
	return found
