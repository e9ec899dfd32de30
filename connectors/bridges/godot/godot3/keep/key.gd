extends Area
# Using a key picks it up.

const Block = preload("block.gd")

var metal := ""


func _ready() -> void:
	add_to_group("iv4xr_usable")
	Block.add_to(self, Vector3(0.3, 0.3, 0.3), Color.gold)


func use(hero: Spatial) -> String:
	hero.keys.append(metal)
	queue_free()
	return ""
