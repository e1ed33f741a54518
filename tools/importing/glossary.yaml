# The words that headers are made of, under the English words that vocabulary.yaml uses for them.
# A header means what a spelling does if both come to the same words, in any order and even run together:
# "Fecha de venta", "VERKAUFSDATUM" and "sale_dt" are all "sale date". Accents do not count.
# After English come German, French, Spanish, Portuguese, Italian, Dutch, and then other languages.

words:
  id: >-
    ids, no, nr, num, nbr, number, code, cd, key, ref, reference, identifier, nummer, kennung, numero, codigo,
    cod, clave, referencia, codice, kod, kode, nomor, kodu, код, номер, 编号, 编码, 代码, コード, 番号, 코드, 번호
  product: >-
    products, prod, item, items, article, art, material, produkt, artikel, produit, producto, articulo, produto,
    artigo, prodotto, articolo, vare, towar, produktu, urun, barang, produk, товар, товара, продукт, номенклатура,
    produkte, produits, productos, articulos, produtos, prodotti, articoli, producten, artikelen, produkty, urunler,
    medicine, medication, drug, medicamento, medikament, товары, 商品, 产品, 製品, 상품, 제품
  sku: skus, plu, asin, артикул, 货号, 品番
  name: >-
    bezeichnung, nom, libelle, designation, nombre, nome, naam, namn, navn, nazwa, adi, nama, название,
    наименование, 名称, 名, 명
  description: desc, descr, beschreibung, descripcion, descricao, descrizione, omschrijving, opis, описание
  title: titel, titre, titulo, titolo
  category: >-
    cat, kategorie, warengruppe, categorie, famille, categoria, familia, kategori, kategoria, produktgruppe, categorias, categories,
    категория, 类别,
    分类, カテゴリ
  brand: marke, marque, marca, merk, marka, бренд, 品牌
  manufacturer: hersteller, fabricant, fabricante
  barcode: strichcode, barkod, codebarres, штрихкод, 条码
  bar: barres, barras, barre
  quantity: >-
    qty, qnty, quant, qtty, quantities, menge, anzahl, quantite, qte, cantidad, cant, quantidade, qtd, qtde,
    quantita, qta, aantal, antal, antall, ilosc, miktar, adet, jumlah, количество, 数量, 수량
  units: pcs, pieces, stuck, stueck, einheiten, unites, unidades, pezzi, stuks
  unit: einheit, einzel, unite, unitaire, unidad, unitario, unidade, unita, eenheid, birim, satuan, единица, 单位
  measure: measurement, mesure, medida, misura
  sold: sld, verkauft, verkaufte, vendu, vendue, vendus, vendido, vendida, vendidos, vendidas, venduta, verkocht, terjual
  quantity sold: absatz, 销量
  sale: >-
    sales, verkauf, verkaufs, vente, ventes, venta, ventas, venda, vendas, vendita, vendite, verkoop,
    verkaufe, verkopen, sprzedaz, sprzedazy, satis, satislar, penjualan, jual, продажи, продаж, 销售, 販売, 판매
  revenue: >-
    umsatz, erlos, recette, ingreso, ingresos, receita, faturamento, fatturato, omzet, pendapatan,
    выручка, 销售额, 売上
  amount: amt, betrag, montant, importe, monto, importo, bedrag, kwota, tutar, сумма, 金额, 金額, 금액
  value: wert, valeur, valor, valore, waarde, wartosc
  total: gesamt, summe, totale, totaal, toplam, итого, 合计, 合計
  net: netto, neto, neta, netas, liquido
  gross: brutto, brut, bruto, bruta, brutas
  price: preis, prix, precio, preco, prezzo, prijs, pris, cena, fiyat, fiyati, harga, цена, 价格, 価格, 가격
  unit price: 单价, 単価, 단가
  purchase price: ek
  sale price: vk, pvp, 售价
  cost: kosten, cout, coste, costo, custo, kostprijs, koszt, maliyet, себестоимость, 成本, 进价, 原価
  discount: >-
    disc, discounts, rabatt, remise, descuento, descuentos, desconto, sconto, korting, rabat, indirim, diskon,
    скидка, 折扣
  percent: pct, perc, percentage, prozent, porcentaje
  purchase: purchases, purchased, einkauf, einkaufs, achat, achats, compra, compras, acquisto, acquisti, pembelian, inkoop, zakupu, alis, beli
  date: dt, datum, fecha, data, dato, tarih, tarihi, tanggal, tgl, дата, 日期, 日付, 날짜, 일자
  time: zeit, heure, hora, ora
  day: tag, jour, dia, giorno, dag
  days: tage, jours, dias, giorni, dagen
  week: wk, woche, kw, semaine, semana, settimana
  month: monat, mois, mes, mese, maand, bulan, месяц
  year: yr, jahr, annee, ano, anio, anno, jaar, tahun, год
  stock: >-
    stocks, bestand, bestands, lagerbestand, existencia, existencias, estoque, giacenza, scorta, voorraad,
    lagersaldo, stan, stok, остаток, 库存, 在庫, 재고
  inventory: inv, inventar, inventaire, inventario
  sum: suma, soma, somma, somme
  balance: saldo, solde
  hand: possesso, maos
  boxes: cajas, caixas, kisten, scatole
  forecast: prevista, previsto, prevue, prognose
  expected: esperada, estimada, erwartet
  delivery: entrega, recepcion, livraison, lieferung, consegna, levering
  po: oc
  in: en, em, im
  current: aktuell, aktueller, actuel, actual, atual, attuale, huidige
  available: avail, verfugbar, disponible, disponibles, disponivel, disponibile, beschikbaar
  reserved: reserviert, reserve, reservado, riservato, gereserveerd
  damaged: >-
    damage, damages, defective, defect, defects, broken, faulty, spoiled, spoilt, beschadigt, defekt, endommage,
    danado, danados, avariado
  blocked: gesperrt, bloque, bloqueado, quarantine, quarantined
  expiry: >-
    expiration, expires, expire, exp, mhd, ablauf, peremption, caducidad, vencimiento, validade, scadenza
  transit: transito, unterwegs
  min: minimum, mindest, minimo, minima, minimale
  max: maximum, hochst, maximal, maximo, maxima, massima
  reorder: restock, melde, reorden, riordino, reposicion
  point: pt, punto, ponto
  level: lvl, levels, niveau, nivel
  low: bajo, baixo, faible, niedriger
  store: >-
    stores, pharmacy, filiale, filialen, laden, apotheke, magasin, magasins, boutique, pharmacie, tienda, tiendas,
    sucursal, sucursales, local, farmacia, loja, lojas, filial, negozio, negozi, winkel, butik, sklep, magaza, sube,
    toko, cabang, gerai, apotek, магазин, 门店, 店舗, 매장
  warehouse: whse, lager, entrepot, almacen, bodega, armazem, magazzino, magazijn, magazyn, gudang, склад, 仓库
  location: loc, standort, emplacement, ubicacion, locatie
  supplier: >-
    suppliers, lieferant, lieferanten, fournisseur, fournisseurs, proveedor, proveedores, fornecedor,
    fornecedores, fornec, fornitore, fornitori, leverancier, dostawca,
    tedarikci, pemasok, поставщик, 供应商, 仕入先
  cashier: kassierer, caissier, cajero, kasir
  employee: mitarbeiter, employe, empleado, funcionario, karyawan
  seller: verkaufer, vendeur, vendedor, venditore
  customer: cust, client, kunde, kunden, cliente, klant, klient, musteri, pelanggan, клиент, 客户
  order: orders, bestellung, bestell, auftrag, auftrags, commande, pedido, orden, ordine, bestelling, заказ, заказа, 订单
  invoice: rechnung, rechnungs, facture, factura, fatura, fattura, factuur, faktura, faktur
  receipt: bill, beleg, bon, recibo, ticket, чек, чека
  transaction: txn, trans, transaktion, transaccion, transacao, transaksi
  received: recd, rcvd, erhalten, geliefert, recu, recue, recibido, recibida, recebido
  returned: returns, retoure, retouren, devuelto, devueltas, devoluciones
  cancelled: canceled, storniert, storno, annule, cancelado, cancelada, anulado, anulada, annullato
  ordered: bestellt, bestellte, commandee, pedida, ordinata, besteld
  vat: mwst, mw, ust, tva, iva, btw
  incl: inc, including, inkl
  excl: ex, excluding, exkl
  old: alt, alter, ancien, anterior
  status: statut, estado, stato, durum, статус, 状态
  currency: wahrung, devise, moneda, moeda, valuta
  country: pays, pais, paese
  lead time: lieferzeit, levertijd
  lot: batch, charge, lote, lotto

# These say nothing.
filler: of, the, per, de, del, du, des, da, do, di, la, le, el, von, van, por, par, pro, ht, st, erp, wms

# Words that the tables have no use for, which still tell that a header is about something else.
others: >-
  age, gender, city, region, state, address, payment, method, tax, vat, gst, shipping, ship, freight, profit, margin,
  rating, review, hour, quarter, weekday, last, first, updated, created, birth, opening, safety, average, avg, daily,
  weekly, monthly, annual, weight, size, turnover, user, coupon, rebate, free, hold,
  pending, rejected, backorder, case, box, carton, dozen, pack, previous, original, compare, competitor,
  row, index, unnamed, serial, sr, sl

# A web shop exports its headers in its owner's language. exports.yaml names them in English.
exports:
  Type: Typ, Tipo
  Name: Nom, Nombre, Nome, Naam, Nazwa
  Published: Veröffentlicht, Publié, Publicado, Pubblicato, Gepubliceerd, Opublikowano
  In stock?: Vorrätig?, En stock ?, ¿En inventario?, ¿Existencias?, Em estoque?, Em stock?, Op voorraad?, W magazynie?
  Stock: Bestand, Lager, Inventario, Existencias, Estoque, Magazzino, Voorraad, Stan magazynowy
  Regular price: Regulärer Preis, Tarif régulier, Precio normal, Preço, Preço normal, Prezzo di listino, Reguliere prijs, Cena
  Parent: Übergeordnetes Produkt, Superior, Ascendente, Genitore, Hoofd, Nadrzędny
  Low stock amount: Geringe Lagermenge, Montant de stock faible, Cantidad de bajo inventario, Quantidade baixa de estoque
  Categories: Kategorien, Catégories, Categorías, Categorias, Categorie, Categorieën, Kategorie
  Description: Beschreibung, Descripción, Descrição, Descrizione, Beschrijving, Opis
  Internal Reference: Interne Referenz, Référence interne, Referencia interna, Riferimento interno, Interne referentie
