BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE exchanges (
	id INTEGER NOT NULL, 
	shop TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	message TEXT NOT NULL, 
	reply JSON NOT NULL, 
	context JSON NOT NULL, 
	at DATETIME NOT NULL, is_liked BOOLEAN, 
	PRIMARY KEY (id), 
	FOREIGN KEY(shop) REFERENCES shops (name)
);
INSERT INTO "exchanges" VALUES(1,'default','one','Order 25 HAM','{"answer": "**Drafted 25 units** of Claw Hammer (HAM) at store A. Stated quantity of 25, drafted whether or not a reorder is due.\n\nDraft **ST-0002** waits for approval: 1 line from V1 for store A, 200.00 in all.\n\n_From the shop''s files, which have sales up to 1 Feb 2026._", "status": "needs_approval", "store": "A", "agents": ["inventory", "guard"], "reasons": {"inventory": "the reader chose draft_reorder"}, "tool_calls": [{"agent": "inventory", "name": "draft_reorder", "arguments": {"skus": ["HAM"], "quantity": 25.0}, "failed": false}], "citations": [], "approvals": [{"id": "ST-0002", "revision": 1, "lines": [{"sku": "HAM", "store": "A", "quantity": 25}], "summary": "Draft **ST-0002** waits for approval: 1 line from V1 for store A, 200.00 in all."}], "charts": [], "choices": [], "next_questions": [], "warnings": [], "guard_actions": ["date_note"], "stop_reason": "approval awaited", "model_calls": 0, "model_tokens": 0, "cached": false, "seconds": 0.8770907540001645}','{"user": null, "store": null, "preferences": {"max_price": null, "brand": ""}, "steps": [{"name": "draft_reorder", "arguments": {"skus": ["HAM"], "quantity": 25.0}}], "skus": ["HAM"], "supplier_ids": [], "choices": [], "offers": []}','2027-01-02 16:51:20.573571',NULL);
INSERT INTO "exchanges" VALUES(2,'default','one','','{"answer": "**ST-0002 is approved**: V1 for store A, 200.00 in all. It now counts as on order. Nothing was sent to the supplier: export it and send it.\n\n- 25 \u00d7 Claw Hammer (HAM)\n\nLast changed by staff on 2 Jan 2027.", "status": "answered", "store": null, "agents": ["approver", "inventory", "guard"], "reasons": {"approver": "a person has decided", "inventory": "a decision chose show_order"}, "tool_calls": [{"agent": "inventory", "name": "show_order", "arguments": {"order": "ST-0002"}, "failed": false}], "citations": [], "approvals": [], "charts": [], "choices": [], "next_questions": [], "warnings": [], "guard_actions": [], "stop_reason": "plan done and reviewed", "model_calls": 0, "model_tokens": 0, "cached": false, "seconds": 0.0}','{"user": null, "store": null, "preferences": {"max_price": null, "brand": ""}, "steps": [{"name": "draft_reorder", "arguments": {"skus": ["HAM"], "quantity": 25.0}}], "skus": ["HAM"], "supplier_ids": [], "choices": [], "offers": []}','2027-01-02 16:51:20.661830',NULL);
INSERT INTO "exchanges" VALUES(3,'default','one','','{"answer": "**ST-0002 is partly received**: V1 for store A, 200.00 in all. The rest still counts as on order.\n\n- 25 \u00d7 Claw Hammer (HAM), 10 received\n\nLast changed by ann on 2 Jan 2027.", "status": "answered", "store": null, "agents": ["approver", "inventory", "guard"], "reasons": {"approver": "a person has decided", "inventory": "a decision chose show_order"}, "tool_calls": [{"agent": "inventory", "name": "show_order", "arguments": {"order": "ST-0002"}, "failed": false}], "citations": [], "approvals": [], "charts": [], "choices": [], "next_questions": [], "warnings": [], "guard_actions": [], "stop_reason": "plan done and reviewed", "model_calls": 0, "model_tokens": 0, "cached": false, "seconds": 0.0}','{"user": null, "store": null, "preferences": {"max_price": null, "brand": ""}, "steps": [{"name": "draft_reorder", "arguments": {"skus": ["HAM"], "quantity": 25.0}}], "skus": ["HAM"], "supplier_ids": [], "choices": [], "offers": []}','2027-01-02 16:51:20.714457',NULL);
CREATE TABLE movements (
	id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	sku TEXT NOT NULL, 
	store TEXT NOT NULL, 
	units FLOAT NOT NULL, 
	counted_against TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(number) REFERENCES orders (number)
);
INSERT INTO "movements" VALUES(1,1,'SAW','A',26.0,'40f02acd479ebd1e','2027-01-02 16:51:19.155554');
INSERT INTO "movements" VALUES(2,2,'HAM','A',10.0,'31e89cc71cf82bde','2027-01-02 16:51:20.685979');
INSERT INTO "movements" VALUES(3,3,'HAM','B',-20.0,'833f847ac4f3769e','2027-01-02 16:51:20.742182');
INSERT INTO "movements" VALUES(4,3,'HAM','A',8.0,'31e89cc71cf82bde','2027-01-02 16:51:20.777858');
INSERT INTO "movements" VALUES(5,4,'SAW','B',5.0,'833f847ac4f3769e','2027-01-02 16:51:20.814548');
CREATE TABLE order_events (
	id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	user TEXT NOT NULL, 
	at DATETIME NOT NULL, note TEXT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(number) REFERENCES orders (number)
);
INSERT INTO "order_events" VALUES(1,1,'pending',1,'staff','2027-01-02 16:51:19.003837',NULL);
INSERT INTO "order_events" VALUES(2,1,'approved',1,'staff','2027-01-02 16:51:19.037030',NULL);
INSERT INTO "order_events" VALUES(3,1,'received',2,'staff','2027-01-02 16:51:19.156613',NULL);
INSERT INTO "order_events" VALUES(4,2,'pending',1,'staff','2027-01-02 16:51:20.551512',NULL);
INSERT INTO "order_events" VALUES(5,2,'approved',1,'staff','2027-01-02 16:51:20.615873',NULL);
INSERT INTO "order_events" VALUES(6,2,'approved',2,'ann','2027-01-02 16:51:20.686314',NULL);
INSERT INTO "order_events" VALUES(7,3,'pending',1,'staff','2027-01-02 16:51:20.730825',NULL);
INSERT INTO "order_events" VALUES(8,3,'approved',1,'staff','2027-01-02 16:51:20.742475',NULL);
INSERT INTO "order_events" VALUES(9,3,'approved',2,'staff','2027-01-02 16:51:20.778129',NULL);
INSERT INTO "order_events" VALUES(10,4,'approved',1,'import','2027-01-02 16:51:20.806762',NULL);
INSERT INTO "order_events" VALUES(11,4,'approved',2,'staff','2027-01-02 16:51:20.814803',NULL);
INSERT INTO "order_events" VALUES(12,5,'pending',1,'staff','2027-01-02 16:51:20.852958',NULL);
CREATE TABLE order_lines (
	number INTEGER NOT NULL, 
	sku TEXT NOT NULL, 
	name TEXT NOT NULL, 
	quantity INTEGER NOT NULL, 
	pack_size INTEGER NOT NULL, 
	unit_cost FLOAT, 
	is_stated BOOLEAN NOT NULL, 
	position FLOAT, 
	reason TEXT NOT NULL, 
	received FLOAT NOT NULL, still_due FLOAT, 
	PRIMARY KEY (number, sku), 
	FOREIGN KEY(number) REFERENCES orders (number)
);
INSERT INTO "order_lines" VALUES(1,'SAW','Hand Saw',26,1,12.0,0,4.0,'Position 4 (4 on hand) is at or under the reorder point of 10. Reaching 30 takes 26. Pack size assumed to be 1.',26.0,0.0);
INSERT INTO "order_lines" VALUES(2,'HAM','Claw Hammer',25,1,8.0,1,5.0,'Stated quantity of 25, drafted whether or not a reorder is due.',10.0,15.0);
INSERT INTO "order_lines" VALUES(3,'HAM','Claw Hammer',20,1,NULL,1,30.0,'Position here is 30. The sender has 100 available and can spare 70.',8.0,12.0);
INSERT INTO "order_lines" VALUES(4,'SAW','Hand Saw',12,1,12.0,1,NULL,'From the shop''s files.',5.0,7.0);
INSERT INTO "order_lines" VALUES(5,'SAW','Hand Saw',3,1,12.0,1,29.0,'Stated quantity of 3, drafted whether or not a reorder is due.',0.0,NULL);
CREATE TABLE orders (
	number INTEGER NOT NULL, 
	shop TEXT NOT NULL, 
	store TEXT NOT NULL, 
	supplier_id TEXT, 
	status TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	conversation TEXT, 
	sender TEXT, reference TEXT, expected DATE, expires DATETIME, 
	PRIMARY KEY (number), 
	FOREIGN KEY(shop) REFERENCES shops (name)
);
INSERT INTO "orders" VALUES(1,'default','A','V1','received',2,NULL,NULL,NULL,'2027-01-16',NULL);
INSERT INTO "orders" VALUES(2,'default','A','V1','approved',2,'one',NULL,NULL,'2027-01-16',NULL);
INSERT INTO "orders" VALUES(3,'default','A',NULL,'approved',2,NULL,'B',NULL,NULL,NULL);
INSERT INTO "orders" VALUES(4,'default','B',NULL,'approved',2,NULL,NULL,'P1',NULL,NULL);
INSERT INTO "orders" VALUES(5,'default','A','V1','pending',1,NULL,NULL,NULL,NULL,'2027-01-09 16:51:20.852958');
CREATE TABLE planning_settings (
	shop TEXT NOT NULL, 
	scope TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	name TEXT NOT NULL, 
	value FLOAT NOT NULL, 
	PRIMARY KEY (shop, scope, subject, name), 
	FOREIGN KEY(shop) REFERENCES shops (name)
);
INSERT INTO "planning_settings" VALUES('default','supplier','V1','lead_days',21.0);
CREATE TABLE shops (
	name TEXT NOT NULL, 
	snapshot TEXT, 
	book_version INTEGER NOT NULL, stock_version TEXT, import_choices JSON, folder_import JSON, expires DATETIME, is_set_aside BOOLEAN, 
	PRIMARY KEY (name)
);
INSERT INTO "shops" VALUES('default','9bd74979f938b324',1944370717,'22caa9a63a074b249d711b7e6b212751','{"dates": "day-first"}','null',NULL,NULL);
INSERT INTO "shops" VALUES('default demo',NULL,0,NULL,NULL,NULL,NULL,1);
CREATE INDEX orders_by_status ON orders (shop, status);
CREATE INDEX ix_order_events_number ON order_events (number);
CREATE INDEX exchanges_by_conversation ON exchanges (shop, conversation, id);
CREATE INDEX ix_movements_number ON movements (number);
CREATE INDEX ix_movements_counted_against ON movements (counted_against);
CREATE INDEX ix_movements_sku ON movements (sku);
COMMIT;
