-- The corner shop's database at schema revision 1: a received order, an approved one and a draft.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE exchanges (
	id INTEGER NOT NULL, 
	shop TEXT NOT NULL, 
	conversation TEXT NOT NULL, 
	message TEXT NOT NULL, 
	reply JSON NOT NULL, 
	context JSON NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(shop) REFERENCES shops (name)
);
INSERT INTO "exchanges" VALUES(1,'default','one','Reorder the green tea','{"answer": "**Drafted 60 units** of Morrow Green Tea 100g (TEA-014) at Harbour (store 11). Position 10 (10 on hand) is at or under the reorder point of 20. Reaching 60 takes 50, raised to whole packs of 12.\n\nDraft **ST-0001** waits for approval: 1 line from Larkspur Imports for Harbour (store 11), 120.00 in all.\n\n_From the shop''s files, which have sales up to 30 Jun 2026._", "status": "needs_approval", "agents": ["inventory", "guard"], "tool_calls": [{"agent": "inventory", "name": "draft_reorder", "arguments": {"skus": ["TEA-014"]}, "failed": false}], "citations": [], "approvals": [{"id": "ST-0001", "revision": 1, "lines": [{"sku": "TEA-014", "store": "11", "quantity": 60}], "summary": "Draft **ST-0001** waits for approval: 1 line from Larkspur Imports for Harbour (store 11), 120.00 in all."}], "warnings": [], "stop_reason": "approval awaited", "model_calls": 0, "cached": false, "seconds": 1.220312207000461}','{"user": null, "store": null, "preferences": {"max_price": null, "brand": ""}, "steps": [{"name": "draft_reorder", "arguments": {"skus": ["TEA-014"]}}], "skus": ["TEA-014"], "supplier_ids": [], "choices": []}','2027-01-02 10:29:37.974063');
INSERT INTO "exchanges" VALUES(2,'default','one','','{"answer": "**ST-0001 is approved**: Larkspur Imports for Harbour (store 11), 120.00 in all. It now counts as on order. Nothing was sent to the supplier: send it the CSV from `shelftalk orders export`.\n\n- 60 \u00d7 Morrow Green Tea 100g (TEA-014)", "status": "answered", "agents": ["approver", "inventory", "guard"], "tool_calls": [{"agent": "inventory", "name": "show_order", "arguments": {"order": "ST-0001"}, "failed": false}], "citations": [], "approvals": [], "warnings": [], "stop_reason": "plan done and reviewed", "model_calls": 0, "cached": false, "seconds": 0.0}','{"user": null, "store": null, "preferences": {"max_price": null, "brand": ""}, "steps": [{"name": "draft_reorder", "arguments": {"skus": ["TEA-014"]}}], "skus": ["TEA-014"], "supplier_ids": [], "choices": []}','2027-01-02 10:29:38.019959');
INSERT INTO "exchanges" VALUES(3,'default','one','','{"answer": "**ST-0001 is received**: Larkspur Imports for Harbour (store 11), 120.00 in all. It counts as on hand until the next stock file replaces the counts.\n\n- 60 \u00d7 Morrow Green Tea 100g (TEA-014)", "status": "answered", "agents": ["approver", "inventory", "guard"], "tool_calls": [{"agent": "inventory", "name": "show_order", "arguments": {"order": "ST-0001"}, "failed": false}], "citations": [], "approvals": [], "warnings": [], "stop_reason": "plan done and reviewed", "model_calls": 0, "cached": false, "seconds": 0.0}','{"user": null, "store": null, "preferences": {"max_price": null, "brand": ""}, "steps": [{"name": "draft_reorder", "arguments": {"skus": ["TEA-014"]}}], "skus": ["TEA-014"], "supplier_ids": [], "choices": []}','2027-01-02 10:29:38.066885');
CREATE TABLE order_events (
	id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	user TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(number) REFERENCES orders (number)
);
INSERT INTO "order_events" VALUES(1,1,'pending',1,'staff','2027-01-02 10:29:37.952282');
INSERT INTO "order_events" VALUES(2,1,'approved',1,'staff','2027-01-02 10:29:37.984792');
INSERT INTO "order_events" VALUES(3,1,'received',2,'staff','2027-01-02 10:29:38.027213');
INSERT INTO "order_events" VALUES(4,2,'pending',1,'staff','2027-01-02 10:29:38.103566');
INSERT INTO "order_events" VALUES(5,2,'approved',1,'staff','2027-01-02 10:29:38.124344');
INSERT INTO "order_events" VALUES(6,3,'pending',1,'staff','2027-01-02 10:29:38.183795');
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
	booked_in FLOAT NOT NULL, 
	PRIMARY KEY (number, sku), 
	FOREIGN KEY(number) REFERENCES orders (number)
);
INSERT INTO "order_lines" VALUES(1,'TEA-014','Morrow Green Tea 100g',60,12,2.0,0,10.0,'Position 10 (10 on hand) is at or under the reorder point of 20. Reaching 60 takes 50, raised to whole packs of 12.',60.0);
INSERT INTO "order_lines" VALUES(2,'COF-500','Morrow Coffee Beans 500g',14,1,5.0,0,16.0,'Position 16 (4 on hand; 12 on order) is at or under the reorder point of 20. Reaching 30 takes 14.',0.0);
INSERT INTO "order_lines" VALUES(3,'DSC-001','Ember Descaler Sachets',30,6,1.0,0,3.0,'Position 3 (3 on hand) is at or under the reorder point of 5. Reaching 10 takes 7, raised to the minimum order of 25 and whole packs of 6.',0.0);
CREATE TABLE orders (
	number INTEGER NOT NULL, 
	shop TEXT NOT NULL, 
	store TEXT NOT NULL, 
	supplier_id TEXT, 
	status TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	conversation TEXT, 
	counted_against TEXT, 
	PRIMARY KEY (number), 
	FOREIGN KEY(shop) REFERENCES shops (name)
);
INSERT INTO "orders" VALUES(1,'default','11','V1','received',2,'one','ab73db38074fed72');
INSERT INTO "orders" VALUES(2,'default','11','V1','approved',1,NULL,NULL);
INSERT INTO "orders" VALUES(3,'default','11','V2','pending',1,NULL,NULL);
CREATE TABLE shops (
	name TEXT NOT NULL, 
	snapshot TEXT, 
	book_version INTEGER NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "shops" VALUES('default','f1a679152f398507',6);
CREATE INDEX orders_by_status ON orders (shop, status);
CREATE INDEX ix_order_events_number ON order_events (number);
CREATE INDEX exchanges_by_conversation ON exchanges (shop, conversation, id);
COMMIT;
