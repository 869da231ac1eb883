//! Tool definitions are mended where that keeps their meaning, and are an error where it would not.

use serde_json::{Value, json};
use turnstore_context::{Context, Options, Profile, Result, build};

use crate::support::*;

fn with_tools(profile: Profile, tools: Value) -> Result<Context> {
    build(&chat([user("Go")]), &Options { tools: Some(tools.into()), ..target(profile, "") })
}

#[test]
fn choices_at_the_root_are_merged_and_stated() {
    let by_id = json!({"properties": {"kind": {"const": "id"}, "id": {"type": "integer"}}, "required": ["kind", "id"]});
    let by_name = json!({"properties": {"kind": {"const": "name"}}, "required": ["kind"]});
    let schema = json!({"oneOf": [by_id, {"$ref": "#/$defs/name"}], "$defs": {"name": by_name}});
    for (profile, place) in [
        (Profile::Anthropic, "/tools/0/input_schema"),
        (Profile::OpenaiChat, "/tools/0/function/parameters"),
        (Profile::Bedrock, "/toolConfig/tools/0/toolSpec/inputSchema/json"),
    ] {
        let context = with_tools(profile, json!([{"name": "f", "input_schema": schema}])).unwrap();
        let merged = body(&context).pointer(place).unwrap().clone();
        assert_eq!(
            (rules(&context), &merged["oneOf"], &merged["type"], &merged["required"]),
            (vec!["T1"], &Value::Null, &json!("object"), &json!(["kind"]))
        );
        assert_eq!(merged["properties"]["kind"], json!({"anyOf": [{"const": "id"}, {"const": "name"}]}));
        assert!(merged["description"].as_str().unwrap().contains(&schema["oneOf"].to_string()));
    }
    assert!(rules(&with_tools(Profile::Gemini, json!([{"name": "f", "input_schema": schema}])).unwrap()).is_empty());
}

#[test]
fn what_only_the_caller_can_mend_is_an_error_in_the_providers_own_format_too() {
    let refusal = |profile, tools| with_tools(profile, tools).unwrap_err().to_string();
    let by_name = json!({"wire": {"description": "Sends money", "inputSchema": {}}});
    assert!(
        [Profile::Anthropic, Profile::Gemini].iter().all(|it| refusal(*it, by_name.clone()).contains("map of names"))
    );
    let many = |count: usize| (0..count).map(|n| json!({"name": format!("f{n}")})).collect::<Value>();
    assert!(with_tools(Profile::OpenaiChat, many(128)).is_ok() && with_tools(Profile::Anthropic, many(129)).is_ok());
    assert!(refusal(Profile::OpenaiChat, many(129)).contains("takes 128"));
    let dotted = json!([{"name": "a.b", "input_schema": {"type": "object"}}]);
    assert!(refusal(Profile::Anthropic, dotted.clone()).contains("refuses the name"));
    assert!(
        refusal(Profile::Anthropic, json!([{"name": "f", "input_schema": {"type": "array"}}])).contains("an object")
    );

    let as_text = Options { tools: Some(dotted.into()), tools_as_text: true, ..target(Profile::Anthropic, "") };
    assert!(holds(&request(&chat([user("Go")]), &as_text), "a.b"));
}

#[test]
fn strict_mode_stays_only_where_the_schema_allows_it() {
    let tool = |name: String, required: Value| {
        let schema = json!({"type": "object", "properties": {"a": {"type": "string"}}, "required": required, "additionalProperties": false});
        json!({"name": name, "input_schema": schema, "strict": true})
    };
    let for_openai =
        with_tools(Profile::OpenaiChat, json!([tool("f".into(), json!(["a"])), tool("g".into(), json!([]))])).unwrap();
    assert_eq!([0, 1].map(|at| body(&for_openai)["tools"][at]["function"]["strict"].take()), [true, false]);
    let for_claude =
        with_tools(Profile::Anthropic, (0..21).map(|n| tool(format!("f{n}"), json!([]))).collect()).unwrap();
    assert_eq!([19, 20].map(|at| body(&for_claude)["tools"][at]["strict"].take()), [true, false]);
    assert_eq!([rules(&for_openai), rules(&for_claude)], [["T2"]; 2]);
}

#[test]
fn no_tool_is_dropped_in_silence() {
    let members = json!([{"type": "function", "name": "find"}, {"type": "custom", "name": "patch"}]);
    let namespace = json!([{"type": "namespace", "name": "crm", "tools": members}]);
    assert_eq!(body(&with_tools(Profile::OpenaiResponses, namespace.clone()).unwrap())["tools"], namespace);
    let beside_search = json!([{"functionDeclarations": [{"name": "find"}], "googleSearch": {}}]);
    for tools in [namespace, beside_search] {
        let context = with_tools(Profile::Xai, tools).unwrap();
        assert_eq!((&body(&context)["tools"][0]["name"], rules(&context)), (&json!("find"), vec!["tools"]));
    }
    let untyped = with_tools(Profile::Mistral, json!([{"function": {"name": "f"}}])).unwrap();
    assert_eq!(body(&untyped)["tools"], json!([{"function": {"name": "f"}}]));
    let typed = with_tools(Profile::Groq, json!([{"function": {"name": "f"}}])).unwrap();
    assert_eq!(body(&typed)["tools"], json!([{"type": "function", "function": {"name": "f"}}]));

    for (own, kind) in
        [(Profile::Openrouter, "openrouter:web_search"), (Profile::Groq, "browser_search"), (Profile::Xai, "x_search")]
    {
        let left_out = |profile| with_tools(profile, json!([{"type": kind}])).unwrap().left_out.len();
        assert_eq!([own, Profile::Deepseek].map(left_out), [0, 1], "{kind}");
    }
}

#[test]
fn geminis_schemas_and_json_schema_are_told_apart() {
    let list = json!({"type": "ARRAY", "items": {"ref": "#/defs/tag"}, "max_items": "3"});
    let geminis = json!({"type": "OBJECT", "properties": {"user_tags": list}, "property_ordering": ["user_tags"]});
    let converted =
        with_tools(Profile::Anthropic, json!([{"function_declarations": [{"name": "f", "parameters": geminis}]}]))
            .unwrap();
    let list = json!({"type": "array", "items": {"$ref": "#/$defs/tag"}, "maxItems": 3});
    assert_eq!(
        body(&converted)["tools"][0]["input_schema"],
        json!({"type": "object", "properties": {"user_tags": list}})
    );

    let schema = json!({"type": "object", "properties": {"a": {"const": 1}}});
    let moved =
        with_tools(Profile::Gemini, json!([{"functionDeclarations": [{"name": "f", "parameters": schema}]}])).unwrap();
    assert_eq!(
        body(&moved)["tools"][0]["functionDeclarations"][0],
        json!({"name": "f", "parametersJsonSchema": schema})
    );
}

/// The schema as it is sent, and the rules that were applied to it.
fn sent_schema(profile: Profile, definition: Value) -> (Value, Vec<String>) {
    let context = with_tools(profile, json!([definition])).unwrap();
    let places = ["/tools/0/input_schema", "/tools/0/function/parameters"];
    let schema = places.iter().find_map(|place| body(&context).pointer(place).cloned()).unwrap();
    (schema, rules(&context).into_iter().map(str::to_owned).collect())
}

#[test]
fn a_schema_of_an_older_draft_keeps_its_meaning_in_the_current_one() {
    let old = json!({"type": "object", "required": ["at"], "properties": {
        "at": {"type": "array", "items": [{"type": "number"}], "additionalItems": false},
        "ttl": {"type": "integer", "minimum": 0, "exclusiveMinimum": true, "exclusiveMaximum": false, "required": true},
        "required": {"type": "boolean", "required": false},
    }});
    let new = json!({"type": "object", "required": ["at", "ttl"], "properties": {
        "at": {"type": "array", "prefixItems": [{"type": "number"}], "items": false},
        "ttl": {"type": "integer", "exclusiveMinimum": 0},
        "required": {"type": "boolean"},
    }});
    let tool = json!({"name": "f", "inputSchema": old});
    for profile in [Profile::Anthropic, Profile::OpenaiChat] {
        assert_eq!(sent_schema(profile, tool.clone()), (new.clone(), vec!["T4".into()]));
    }
    assert_eq!(sent_schema(Profile::Local, tool), (old, vec![]));
}

#[test]
fn a_schema_is_changed_only_for_the_provider_that_refuses_it() {
    let list = json!({"type": "object", "properties": {"a": {"type": ["array", "null"]}}, "not": {"required": ["b"]}});
    assert_eq!(sent_schema(Profile::Anthropic, json!({"name": "f", "input_schema": list})), (list.clone(), vec![]));
    let (mended, _) = sent_schema(Profile::OpenaiChat, json!({"name": "f", "input_schema": list}));
    assert_eq!((&mended["properties"]["a"]["items"], &mended["not"]), (&json!({}), &Value::Null));

    let own = |schema| {
        sent_schema(Profile::OpenaiChat, json!({"type": "function", "function": {"name": "f", "parameters": schema}})).0
    };
    assert_eq!(
        [json!({}), json!({"type": "object"})].map(own),
        [json!({}), json!({"type": "object", "properties": {}})]
    );

    let node = json!({"type": "object", "properties": {"next": {"$ref": "#/$defs/Node"}}});
    let tool =
        json!({"name": "f", "input_schema": {"$ref": "#/$defs/Node", "$defs": {"Node": node}}, "annotations": {}});
    let (inlined, applied) = sent_schema(Profile::Anthropic, tool);
    assert_eq!((&inlined["properties"], applied), (&node["properties"], vec!["T1".into(), "field".into()]));

    let odata = json!([{"name": "f", "inputSchema": {"type": "object", "properties": {"$top": {"type": "integer"}}}}]);
    assert!(with_tools(Profile::Anthropic, odata.clone()).unwrap_err().to_string().contains(r#"property "$top""#));
    assert!(with_tools(Profile::OpenaiChat, odata).is_ok());
}

#[test]
fn strict_mode_is_off_for_what_the_provider_cannot_compile() {
    let closed =
        |a| json!({"type": "object", "properties": {"a": a}, "required": ["a"], "additionalProperties": false});
    for (property, for_claude, for_openai) in [
        (json!({"$ref": "#/$defs/word"}), true, true),
        (json!({"anyOf": [{"$ref": "#"}, {"type": "null"}]}), false, true),
        (json!({"type": "integer", "minimum": 1}), false, true),
        (json!({"oneOf": [{"type": "integer"}], "type": "integer"}), false, false),
        (json!({"type": ["object", "null"]}), false, false),
        (json!(true), false, false),
    ] {
        let mut schema = closed(property);
        schema["$defs"] = json!({"word": {"type": "string"}});
        let tool = json!({"name": "f", "input_schema": schema, "strict": true});
        let stays =
            [Profile::Anthropic, Profile::OpenaiChat].map(|profile| sent_schema(profile, tool.clone()).1.is_empty());
        assert_eq!(stays, [for_claude, for_openai], "{schema}");
    }
}

#[test]
fn geminis_parameters_hold_only_its_own_keywords() {
    for (property, is_own) in [
        (json!({"type": "ARRAY", "items": {"type": "STRING", "enum": ["a"]}, "min_items": 1, "format": null}), true),
        (json!({"type": "array", "items": {"type": "string"}, "uniqueItems": true}), false),
        (json!({"type": "array"}), false),
        (json!({"type": "integer", "enum": [1, 2]}), false),
        (json!({"type": "object", "required": ["missing"]}), false),
    ] {
        let declared = json!({"name": "f", "parameters": {"type": "object", "properties": {"a": property}}});
        let context = with_tools(Profile::Gemini, json!([{"functionDeclarations": [declared]}])).unwrap();
        assert_eq!(holds(&context, "parametersJsonSchema"), !is_own, "{declared}");
    }
}

#[test]
fn strict_mode_goes_with_a_format_that_it_lacks() {
    for (format, expected) in [("uri", vec!["T2"]), ("uuid", vec![])] {
        let properties = json!({"a": {"type": "string", "format": format}});
        let schema =
            json!({"type": "object", "properties": properties, "required": ["a"], "additionalProperties": false});
        let tools = json!([{"type": "function", "function": {"name": "f", "strict": true, "parameters": schema}}]);
        assert_eq!(rules(&with_tools(Profile::OpenaiChat, tools).unwrap()), expected);
    }
}

#[test]
fn conversion_keeps_what_a_tool_means() {
    let floor = json!({"type": "INTEGER", "format": "enum", "enum": ["101", "201"]});
    let declared = json!({"name": "f", "parameters": {"type": "OBJECT", "properties": {"floor": floor}}});
    let context = with_tools(Profile::Anthropic, json!([{"functionDeclarations": [declared]}])).unwrap();
    let floor = json!({"type": "integer", "enum": [101, 201]});
    assert_eq!(body(&context)["tools"][0]["input_schema"]["properties"]["floor"], floor);

    let grammar = json!({"type": "grammar", "syntax": "regex", "definition": "a+"});
    let flat = json!([{"type": "custom", "name": "run", "format": grammar}]);
    let grammar = json!({"type": "grammar", "grammar": {"syntax": "regex", "definition": "a+"}});
    let nested = json!([{"type": "custom", "custom": {"name": "run", "format": grammar}}]);
    assert_eq!(body(&with_tools(Profile::OpenaiChat, flat.clone()).unwrap())["tools"], nested);
    assert_eq!(body(&with_tools(Profile::OpenaiResponses, nested).unwrap())["tools"], flat);

    let space = |name| json!({"type": "namespace", "name": name, "tools": [{"type": "function", "name": "search"}]});
    let spaces = json!([space("crm"), space("billing")]);
    assert!(with_tools(Profile::OpenaiResponses, spaces.clone()).is_ok());
    assert!(with_tools(Profile::OpenaiChat, spaces).unwrap_err().message().contains("no namespaces"));

    let spec = json!({"toolSpec": {"name": "f", "inputSchema": {"json": {"type": "object"}}}});
    let context = with_tools(Profile::Bedrock, json!({"tools": [spec], "toolChoice": {"any": {}}})).unwrap();
    assert!(context.left_out[0].detail.contains("toolChoice"));
}
