# `size` scales a shop's demand. For the warehouse it scales the reserve that it keeps.
stores:
  - {store: "101", name: Alder Quay, kind: store, size: 1.25, served_by: "900",
     address: "14 Alder Quay, Marlbeck"}
  - {store: "102", name: Foxglove Heights, kind: store, size: 1.0, served_by: "900",
     address: "220 Foxglove Avenue, Marlbeck"}
  - {store: "103", name: Tanner's Crossing, kind: store, size: 1.1, served_by: "900",
     address: "5 Tanner's Crossing, Dunmere"}
  - {store: "104", name: Heron Lake, kind: store, size: 0.7, served_by: "900",
     address: "81 Shore Drive, Heron Lake"}
  - {store: "105", name: Juniper Flats, kind: store, size: 0.85, served_by: "900",
     address: "460 Prairie Road, Juniper Flats"}
  - {store: "900", name: Kiln Road Warehouse, kind: warehouse, size: 1.5,
     address: "Dock 2, 37 Kiln Road, Dunmere"}

# `on_time` is the share of orders that arrive by the promised day, `days_late` the mean delay of
# the others, and `short` the share of lines that arrive incomplete. `slower_by` is how many
# days its lead time has lately grown. None of these is exported.
# The terms agree with documents/. Oakhelm's free freight and Stavemoor's minimum order are only
# there, so that the demo has terms to propose.
suppliers:
  - {supplier_id: IRV, name: Ironvale Tool Works, country: United States, lead_time_days: 7,
     email: orders@ironvale.example, phone: +1 555 0111, on_time: 0.97, days_late: 2, short: 0.01,
     payment_terms: "45 days, or 2% off within 10 days", free_freight: 750}
  - {supplier_id: PEL, name: Pellmore Coatings, country: United States, lead_time_days: 5,
     email: trade@pellmore.example, phone: +1 555 0124, on_time: 0.94, days_late: 2, short: 0.02,
     payment_terms: 30 days, min_order_value: 250, free_freight: 600}
  - {supplier_id: OAK, name: Oakhelm Hardware Supply, country: United States, lead_time_days: 4,
     email: sales@oakhelm.example, phone: +1 555 0137, on_time: 0.91, days_late: 3, short: 0.03,
     payment_terms: 30 days}
  - {supplier_id: LUM, name: Lumenfjord Electrical, country: Canada, lead_time_days: 12,
     email: orders@lumenfjord.example, phone: +1 555 0142, on_time: 0.86, days_late: 4, short: 0.03,
     payment_terms: 60 days, min_order_value: 500}
  - {supplier_id: CIN, name: Cinderbrook Plumbing, country: Mexico, lead_time_days: 14,
     email: export@cinderbrook.example, phone: +1 555 0158, on_time: 0.8, days_late: 5, short: 0.05, slower_by: 5,
     payment_terms: "45 days, or 1% off within 15 days"}
  - {supplier_id: STV, name: Stavemoor Timber, country: Canada, lead_time_days: 9,
     email: dispatch@stavemoor.example, phone: +1 555 0163, on_time: 0.73, days_late: 6, short: 0.08,
     payment_terms: 21 days}
  - {supplier_id: FER, name: Fernwhistle Garden Products, country: United States, lead_time_days: 10,
     email: orders@fernwhistle.example, phone: +1 555 0179, on_time: 0.63, days_late: 8, short: 0.14,
     payment_terms: 30 days}
  - {supplier_id: QUI, name: Quillon Smart Devices, country: Vietnam, lead_time_days: 28,
     email: accounts@quillon.example, phone: +1 555 0186, on_time: 0.45, days_late: 14, short: 0.12,
     payment_terms: "30% deposit, and the balance 30 days after delivery"}

price_breaks:
  - {sku: BAG-13, quantity: 48, cost: 7.95}
  - {sku: BAG-13, quantity: 120, cost: 7.55}
  - {sku: BAG-42, quantity: 48, cost: 13.1}
  - {sku: CLN-GLS, quantity: 72, cost: 2.15}
  - {sku: BAT-5AH, quantity: 24, cost: 61.5}
  - {sku: ICE-20, quantity: 200, cost: 6.9}
