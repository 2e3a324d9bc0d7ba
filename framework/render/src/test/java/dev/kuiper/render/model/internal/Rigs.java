package dev.kuiper.render.model.internal;

/**
 * The usual triangle, with its apex held by a bone at (0, 1, 0). The clip "wave" turns the bone a quarter about Z in two
 * seconds. FBX and Collada also have a morph target, which lifts the second corner by 4 in Z. Its weight is a quarter at
 * rest, and runs from 0 to 1 in the clip "swell".
 */
final class Rigs {
    static final String FBX = Fixtures.FBX
            .replace("\"\",1\n", "\"\",100\n")
            .replace("200,0,0,0,300", "2,0,0,0,3")
            .replace("}\nConnections: {", """
              Model: 3, "Model::arm", "LimbNode" {
                Properties70: {
                  P: "Lcl Translation", "Lcl Translation", "", "A",0,1,0
                }
              }
              Deformer: 4, "Deformer::", "Skin" {
              }
              Deformer: 5, "SubDeformer::", "Cluster" {
                Indexes: *1 { a: 2 }
                Weights: *1 { a: 1 }
                Transform: *16 { a: 1,0,0,0,0,1,0,0,0,0,1,0,0,-1,0,1 }
              }
              Deformer: 6, "Deformer::", "BlendShape" {
              }
              Deformer: 7, "SubDeformer::", "BlendShapeChannel" {
                DeformPercent: 25
              }
              Geometry: 8, "Geometry::lift", "Shape" {
                Indexes: *1 { a: 1 }
                Vertices: *3 { a: 0,0,4 }
              }
              AnimationStack: 20, "AnimStack::wave", "" {
              }
              AnimationLayer: 21, "AnimLayer::", "" {
              }
              AnimationCurveNode: 22, "AnimCurveNode::R", "" {
              }
              AnimationCurve: 23, "AnimCurve::", "" {
                KeyTime: *2 { a: 0,92372316000 }
                KeyValueFloat: *2 { a: 0,90 }
              }
              AnimationStack: 10, "AnimStack::swell", "" {
              }
              AnimationLayer: 11, "AnimLayer::", "" {
              }
              AnimationCurveNode: 12, "AnimCurveNode::DeformPercent", "" {
              }
              AnimationCurve: 13, "AnimCurve::", "" {
                KeyTime: *2 { a: 0,46186158000 }
                KeyValueFloat: *2 { a: 0,100 }
              }
            }
            Connections: {
              C: "OO",3,0
              C: "OO",4,1
              C: "OO",5,4
              C: "OO",3,5
              C: "OO",6,1
              C: "OO",7,6
              C: "OO",8,7
              C: "OO",21,20
              C: "OO",22,21
              C: "OP",22,3, "Lcl Rotation"
              C: "OP",23,22, "d|Z"
              C: "OO",11,10
              C: "OO",12,11
              C: "OP",12,7, "DeformPercent"
              C: "OP",13,12, "d|DeformPercent"
            """);

    static final String DAE = """
            <COLLADA version="1.4.1">
              <library_geometries>
                <geometry id="g"><mesh>
                  <source id="p"><float_array>0 0 0 2 0 0 0 3 0</float_array></source>
                  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
                  <triangles><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
                </mesh></geometry>
                <geometry id="lifted"><mesh>
                  <source id="q"><float_array>0 0 0 2 0 4 0 3 0</float_array></source>
                  <vertices id="w"><input semantic="POSITION" source="#q"/></vertices>
                </mesh></geometry>
              </library_geometries>
              <library_controllers>
                <controller id="m"><morph source="#g" method="NORMALIZED">
                  <source id="targets"><IDREF_array>lifted</IDREF_array></source>
                  <source id="shares"><float_array>0.25</float_array></source>
                  <targets>
                    <input semantic="MORPH_TARGET" source="#targets"/><input semantic="MORPH_WEIGHT" source="#shares"/>
                  </targets>
                </morph></controller>
                <controller id="c"><skin source="#m">
                  <source id="names"><Name_array>bone</Name_array></source>
                  <source id="binds"><float_array>1 0 0 0 0 1 0 -1 0 0 1 0 0 0 0 1</float_array></source>
                  <source id="holds"><float_array>1</float_array></source>
                  <joints>
                    <input semantic="JOINT" source="#names"/><input semantic="INV_BIND_MATRIX" source="#binds"/>
                  </joints>
                  <vertex_weights>
                    <input semantic="JOINT" source="#names" offset="0"/><input semantic="WEIGHT" source="#holds" offset="1"/>
                    <vcount>0 0 1</vcount><v>0 0</v>
                  </vertex_weights>
                </skin></controller>
              </library_controllers>
              <library_animations>
                <animation id="a">
                  <source id="t"><float_array>0 2</float_array></source>
                  <source id="x"><float_array>0 90</float_array></source>
                  <sampler id="k"><input semantic="INPUT" source="#t"/><input semantic="OUTPUT" source="#x"/></sampler>
                  <channel source="#k" target="arm/turn.ANGLE"/>
                </animation>
                <animation id="b">
                  <source id="u"><float_array>5 6</float_array></source>
                  <source id="y"><float_array>0 1</float_array></source>
                  <sampler id="l"><input semantic="INPUT" source="#u"/><input semantic="OUTPUT" source="#y"/></sampler>
                  <channel source="#l" target="shares(0)"/>
                </animation>
              </library_animations>
              <library_animation_clips>
                <animation_clip name="wave"><instance_animation url="#a"/></animation_clip>
                <animation_clip name="swell" start="5" end="6"><instance_animation url="#b"/></animation_clip>
              </library_animation_clips>
              <library_visual_scenes><visual_scene id="s">
                <node id="arm" sid="bone" name="arm"><translate>0 1 0</translate><rotate sid="turn">0 0 1 0</rotate></node>
                <node name="plate"><instance_controller url="#c"><skeleton>#arm</skeleton></instance_controller></node>
              </visual_scene></library_visual_scenes>
              <scene><instance_visual_scene url="#s"/></scene>
            </COLLADA>
            """;

    static final String X = """
            xof 0303txt 0032
            AnimTicksPerSecond { 10; }
            Frame arm {
              FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,1,0,1;; }
            }
            Frame plate {
              Mesh {
                3; 0;0;0;, 2;0;0;, 0;3;0;;
                1; 3;0,1,2;;
                SkinWeights { "arm"; 1; 2; 1; 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,-1,0,1;; }
              }
            }
            AnimationSet wave {
              Animation {
                { arm }
                AnimationKey { 0; 2; 0;4;1,0,0,0;;, 20;4;0.7071068,0,0,-0.7071068;;; }
              }
            }
            """;

    private Rigs() {}
}
