extends Node
# Gives a faulty script to each node that has the script which it extends.

@export var faulty: Script


func _ready() -> void:
	get_tree().node_added.connect(get_script()._swap.bind(faulty))


# It is static, so that it outlives the title screen.
static func _swap(node: Node, replacement: Script) -> void:
	if node.get_script() == replacement.get_base_script():
		node.set_script(replacement)
