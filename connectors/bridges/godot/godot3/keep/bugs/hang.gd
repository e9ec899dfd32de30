extends "res://keep/lever.gd"
# Pulling the lever hangs the game, which waits for a gate that never opens.


func use(_hero: Spatial) -> String:
	while not get_node("../gate").is_open:
		OS.delay_msec(10)
	return ""
