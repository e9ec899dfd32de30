extends Node2D

const LEFT_HALF: Array[Vector2] = [Vector2(-8, -8), Vector2(0, -8), Vector2(0, 8), Vector2(-8, 8)]

var _missing: Node


func _ready() -> void:
	var tiles := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	atlas.create_tile(Vector2i.ZERO)
	tiles.add_navigation_layer()
	tiles.add_source(atlas, 0)
	var ground := NavigationPolygon.new()
	ground.vertices = LEFT_HALF
	ground.add_polygon([0, 1, 2, 3])
	atlas.get_tile_data(Vector2i.ZERO, 0).set_navigation_polygon(0, ground)
	$Floor.tile_set = tiles
	$Floor.set_cell(Vector2i.ZERO, 0, Vector2i.ZERO, TileSetAtlasSource.TRANSFORM_FLIP_H)
	print("the floor is laid")
	Engine.print_error_messages = false


func _input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		_missing.queue_free()
