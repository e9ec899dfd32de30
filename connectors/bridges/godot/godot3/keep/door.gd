extends "gate.gd"
# Opens permanently for the key of the same metal.

var metal := ""


func _ready() -> void:
	add_to_group("iv4xr_usable")


func use(hero: Spatial) -> String:
	if is_open:
		return "it is open already"
	if not metal in hero.keys:
		return "it needs the %s key" % metal
	set_open(true)
	return ""
