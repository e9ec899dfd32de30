# Godot 3's names in the add-on, and what Godot 4 calls them.
s/\<Reference\>/RefCounted/g
s/\<Spatial\>/Node3D/g
s/\<TCP_Server\>/TCPServer/g
s/\<NavigationMeshInstance\>/NavigationRegion3D/g
s/\<(Area|MeshInstance|PhysicsBody|Transform)\>/\13D/g
s/\<(PhysicsDirectSpaceState|PhysicsShapeQueryParameters)\>/\13D/g
s/\<(Box|Capsule|Collision|ConcavePolygon|ConvexPolygon|Cylinder|Sphere)Shape\>/\1Shape3D/g
s/\<Pool(Byte|Vector3)Array\>/Packed\1Array/g
s/\<TYPE_REAL\>/TYPE_FLOAT/g
s/\<pause_mode = PAUSE_MODE_PROCESS\>/process_mode = PROCESS_MODE_ALWAYS/
s/\<process_priority\>/process_physics_priority/g
s/\.iterations_per_second\>/.physics_ticks_per_second/g
s/\.filename\>/.scene_file_path/g
s/\.is_set_as_toplevel\(\)/.top_level/g
s/\.navmesh\>/.navigation_mesh/g
s/"agent\/radius"/"agent_radius"/g
s/\.empty\(/.is_empty(/g
s/\.(can_)?instance\(/.\1instantiate(/g
s/\.(find_world|get_camera|get_world)\(/.\1_3d(/g
s/\.to_utf8\(/.to_utf8_buffer(/g
s/\.xform\(/ * (/g
